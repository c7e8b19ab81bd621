n = int(input())
x = [0] + [int(word) for word in input().split()]

def next_order():
    i = n - 1
    while i >= 1 and x[i] > x[i + 1]: i -= 1
    if i == 0: return False  # that was the last one
    k = n
    while x[k] < x[i]: k -= 1
    x[i], x[k] = x[k], x[i]
    x[i + 1:] = reversed(x[i + 1:])
    return True

if next_order():
    print(*x[1:])
