#% include "board.py"
#% if givens
LAST = max(set(range(BASE, n + BASE)) - set(GIVEN), default=None)
#% else
LAST = n - 1 + BASE
#% endif

def no_clash(board):
    return all(board[i] != board[k] and abs(board[i] - board[k]) != k - i
               for i in board for k in board if i < k)

#% include "place.py"
