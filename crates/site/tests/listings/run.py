# programs.rs puts MOST_PRINTS and PROGRAMS before this.


def print_step(label, slot, value):
    global prints
    print("@ %s: %d %d" % (label, slot, value))
    prints += 1
    if prints == MOST_PRINTS:
        raise SystemExit


for number, base, text in PROGRAMS:
    print("@@", number)
    prints = 0
    try:
        exec(text, {"BASE": base, "print_step": print_step})
    except SystemExit:
        pass
