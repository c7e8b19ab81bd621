n = int(input())
x = [0] * (n + 1)

def next_string():
    i = n
    while i >= 1 and x[i] == 1:
        x[i] = 0
        i -= 1
    if i == 0: return False  # that was the last one
    x[i] = 1
    return True

while True:
    print(*x[1:], sep="")
    if not next_string(): break
