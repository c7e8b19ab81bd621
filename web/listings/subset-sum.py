X = [«one?None, »«items»]
GIVEN = [«given-places»]  # «vi?vị trí các số đã chọn bằng tay¦the places picked by hand» «if givens»
chosen = «givens?list(GIVEN)¦[]»

def cut(i, T):
«if pruned»
    rest = sum(«givens?X[k] for k in range(«from»i«+1») if k not in GIVEN¦X[«one?1»:i«+1»]»)
    return T < 0 or rest < T
«else»
    return T < 0«negative-items?  # «vi?sai khi có số âm¦wrong once an item is negative»«@changed»» «if !flipped-cut»
    return T > 0  # «vi?đúng ra là T < 0¦should be T < 0» «if flipped-cut»«@changed»
«end»

# «vi?Ghép T từ i số đầu tiên.¦Makes T from the first i numbers.»
def solve(i, T): «@start»
    if T == 0«all? and i == 0»:«all?  # «vi?đi hết dãy mới tính, vì còn có thể thêm số 0¦counts only once no items remain: a zero may still join»»
        print([X[k] for k in sorted(chosen)]) «@solution»
        return«first? True»
    if i == 0:
        return«first? False»
«if givens»
    if i«zero? - 1» in GIVEN:
        return solve(i - 1, T)
«end»
    x = X[i«zero? - 1»]
    if not cut(i - 1, T - x): «@rejected take»
        chosen.append(i«zero? - 1») «@placed take»
        «first?if solve(i - 1, T - x): return True¦solve(i - 1, T - x)»
        chosen.pop() «@undone take»
    if not cut(i - 1, T): «@rejected skip»
        «first?if solve(i - 1, T): return True¦solve(i - 1, T)» «@placed skip»
    return«first? False» «@undone skip»

T = «target»«givens? - sum(X[k] for k in GIVEN)»
«if first»
if «plain?cut(«n», T) or »not solve(«n», T):
    print("«vi?Không có lời giải¦No solution»")
«else»
«plain?if not cut(«n», T): »solve(«n», T)
«end»
