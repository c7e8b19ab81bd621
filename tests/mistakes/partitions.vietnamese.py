day = []
cac_cach = []


def phan_tich(con_lai, lon_nhat):
    if con_lai == 0:
        cac_cach.append(tuple(day))
        return
    for so in range(lon_nhat, 0, -1):
        if so <= con_lai:
            day.append(so)
            phan_tich(con_lai - so, so)
            day.pop()


for _ in range(int(input())):
    n = int(input())
    cac_cach.clear()
    phan_tich(n, n)
    print(len(cac_cach))
    print(" ".join("(" + " ".join(map(str, c)) + ")" for c in cac_cach))
