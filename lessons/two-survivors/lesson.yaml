position: 13
minutes: 9

# The sizes in Shop.java are chosen so that what is alive always fits one of two survivor
# spaces, start-up objects included, and yet no hole of a single space of twice the size.
# TargetSurvivorRatio=100 keeps dynamic tenuring, a subject of its own, out of the comparison.
runs:
  two:
    program: Shop.java
    jdk: 8
    flags: -XX:+UseSerialGC -Xms12m -Xmx12m -Xmn8m -XX:SurvivorRatio=2 -XX:TargetSurvivorRatio=100 -XX:+PrintGCDetails
  none: {like: two, flags: --survivors 0}
  one: {like: two, flags: --survivors 1}
  three: {like: two, flags: --survivors 3}
  cramped:
    like: base
    flags: -Xmn8m -XX:SurvivorRatio=8
  tuned:
    like: base
    flags: -Xmn14m -XX:SurvivorRatio=5
  base:
    program: Shop.java
    jdk: 8
    flags: -XX:+UseSerialGC -XX:+PrintGCDetails -XX:TargetSurvivorRatio=100 -Xms16m -Xmx16m

steps:
  - id: puzzle
    run: two
    from: 1st young collection begins
    to: 1st young collection ends
    pick: survives

  - id: none
    run: none
    beside: [two]
    from: line 13
    to: 1st full collection begins
    number: young collections
    expect:
      - full collections in none at end > 0
      - full collections in two at end = 0
      - young collections at from = 1
      - promoted in two = 0

  - id: one
    run: one
    from: 3rd young collection begins, then annCart is swept
    to: 1st promotion by holes
    choice: old
    shows:
      stays: to, then eden is emptied
    expect:
      - young collections = 3
      - promotions = 1
      - survivor free > size of annCart
      - largest hole < size of annCart

  - id: two
    run: two
    from: 3rd young collection begins
    to: 3rd young collection ends
    pick: moves
    expect:
      - promoted = 0
      - largest hole = survivor free

  - id: order
    run: two
    from: 2nd line 12
    to: from, then pause ends
    order:
      stop: pause begins
      copy: an object is copied
      empty: eden is emptied
      swap: survivors swap
    try:
      - byte[] gift = new byte[512 * 1024];
    expect:
      - promotions by overflow in tried at from, then pause ends > 0

  - id: three
    run: three
    beside: [two]
    from: 1st young collection begins
    to: bobCart is promoted
    choice: overflow
    shows:
      spill: to, then young collection ends
      all: to, then young collection ends
      full: to, then pause ends
    expect:
      - promotions by overflow = 1
      - young collections = 1
      - full collections = 0
      - promotions by overflow in two at end = 0

  - id: compare
    run: none
    beside: [one, two]
    from: 2nd line 13
    table:
      runs: [none, one, two, three]
      measures: [young collections, promoted, full collections]
    several: [filter, holes]
    shows:
      filter: full collection begins
      rarer: young collection begins in two
      holes: promotion by holes in one
      copying: 2nd session is copied in two
    expect:
      - promoted in two at end = 0
      - young collections in two at end > young collections in none at end
      - copied in two at end > copied in one at end

  - id: challenge
    run: cramped
    from: 1st promotion by overflow
    challenge:
      change: [flags]
      goal:
        - promotions = 0
        - full collections = 0
        - heap size <= 16 MB
        - survivor spaces = 2
      par: young collections
      solution: tuned
    expect:
      - full collections at end > 0

  - id: remember
    run: two
    from: 3rd young collection begins
    to: 3rd young collection ends
