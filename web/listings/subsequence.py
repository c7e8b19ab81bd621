n = «n»
X = [«one?None, »«items»]
GIVEN = {«given-places»}  # «vi?vị trí các số đã chọn bằng tay¦the places picked by hand» «if givens»
chosen, best = [], []

def fits(x):
    return not chosen or chosen[-1] «strict?<¦<=» x «if strict|non-decreasing»
    return len(chosen) < 2 or 2 * chosen[-1] «convex?<¦>» chosen[-2] + x «if concave|convex»
«if bound»

def can_win(length, i):
    return length + (n«zero? - 1» - i) > len(best)  # «vi?dù lấy hết các số sau i¦even with every item after i»
«end»

def search(i): «@start»
    if i == n«+1»:
        if len(chosen) > len(best):
            best[:] = chosen «@solution»
        return
«if givens»
    if i in GIVEN:
        if fits(X[i]):
            chosen.append(X[i])
            search(i + 1)
            chosen.pop()
        return
«end»
    if fits(X[i])«bound? and can_win(len(chosen) + 1, i)»: «@rejected take»
        chosen.append(X[i]) «@placed take»
        search(i + 1)
        chosen.pop() «@undone take»
    if can_win(len(chosen), i): «if bound»«@rejected skip»
    «bound?    »search(i + 1) «@placed skip»«@undone skip»

search(«base»)
print(best)
