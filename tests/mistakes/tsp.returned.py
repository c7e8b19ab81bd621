def tour(city, todo, cost, record):
    if not todo:
        return min(record, cost + c[city][0])
    for nxt in todo:
        spent = cost + c[city][nxt]
        if spent + len(todo) * cheapest < record:
            record = tour(nxt, [x for x in todo if x != nxt], spent, record)
    return record


n = int(input())
c = [[int(x) for x in input().split()] for _ in range(n)]
cheapest = min(x for row in c for x in row if x)
print(tour(0, list(range(1, n)), 0, 10**9))
