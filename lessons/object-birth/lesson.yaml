position: 2
minutes: 9
view: object

runs:
  theatre: {program: Theatre.java, jdk: 8, flags: -XX:+UseSerialGC -Xms16m -Xmx16m -Xmn6m -XX:SurvivorRatio=4 -Xint}
  wide: {like: theatre, flags: -XX:-UseCompressedOops}
  seats: {like: theatre, program: Seats.java}
  packed: {like: theatre, program: Packed.java}

steps:
  - id: puzzle
    run: theatre
    opens: stack
    to: line 4
    choice: all
    expect:
      - size of first = 32 B
      - padding = 3 B

  - id: zeros
    run: theatre
    bytecode: true
    from: line 4
    to: from, then line 30
    choice: zero

  - id: order
    run: theatre
    opens: stack
    to: line 4
    order:
      statics: line 25
      stored: line 4
      initialiser: line 30
      body: line 33

  - id: header
    run: theatre
    from: line 6
    to: line 7
    choice: aside
    shows:
      lost: line 9

  - id: age
    run: theatre
    from: line 9
    to: line 10
    choice: two
    expect:
      - age of ticket = 2
      - young collections = 2

  - id: wide
    run: wide
    beside: [theatre]
    opens: stack
    to: line 4
    number: size of first
    expect:
      - size of first = 40 B

  - id: handles
    run: theatre
    view: handles
    from: line 11
    to: line 14
    number: references to late
    try:
      - line 14: first.show = null;
    expect:
      - references to late in tried at an act is done = 3

  - id: challenge
    run: seats
    from: line 16
    challenge:
      change: [code]
      goal:
        - padding = 0
        - instance bytes = 32 B
        - Seat is allocated = 1
      par: instance bytes
      solution: packed

  - id: remember
    run: theatre
    bytecode: true
    from: line 4
    to: line 5
