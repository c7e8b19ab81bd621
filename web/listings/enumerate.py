n«combinations?, k» = «n»«combinations?, «k»»
x = [«one?None«givens?, »»«prefix»]

def fill(i): «@start»
    if i == «combinations?k¦n»«+1»:
        print(*x«one?[1:]») «@solution»
        return«first? True»
    for v in (0, 1): «if binary»
    for v in range(1, n + 1): «if permutations»
    for v in range(x[-1] + 1 if i > «base» else 1, n - k + i + «zero?2¦1»): «if combinations»
        if v in x: continue «if permutations»«@rejected»
        x.append(v) «@placed»
        «first?if fill(i + 1): return True¦fill(i + 1)»
        x.pop() «@undone»
    return False «if first»

fill(«start»)
