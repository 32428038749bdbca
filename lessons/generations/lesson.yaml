position: 11
minutes: 10

# Without TLABs, objects lie in the order in which they were made. The menu then parts the two tables,
# and each has a card of its own.
runs:
  cafe:
    program: Cafe.java
    jdk: 8
    flags: -XX:+UseSerialGC -Xms8m -Xmx8m -Xmn4m -XX:-UseTLAB -XX:+PrintGCDetails
  split:
    program: Chain.java
    jdk: 8
    flags: -XX:+UseSerialGC -Xms6m -Xmx6m -Xmn3m -XX:+PrintGCDetails
  whole:
    program: Chain.java
    jdk: 8
    flags: --collector mark-compact -Xmx6m
  cms:
    program: Cafe.java
    jdk: 8
    flags: -XX:+UseConcMarkSweepGC -XX:+ExplicitGCInvokesConcurrent -Xms8m -Xmx8m -Xmn4m -XX:+PrintGCDetails
    acts:
      - line 11: System.gc();

steps:
  - id: puzzle
    run: cafe
    from: 1st young collection begins
    to: 1st young collection ends
    pick: is reclaimed
    try:
      - System.gc();
    expect:
      - poster is garbage
      - receipt is reclaimed = 4
      - poster is reclaimed in tried at line 12

  - id: why
    run: split
    beside: [whole]
    from: 30th line 9
    table:
      runs: [split, whole]
      measures: [young collections, full collections, objects traced]
    choice: skip
    shows:
      answer: from, then young collection ends
      garbage: from, then eden is emptied
    expect:
      - young collections at end > full collections in whole at end
      - full collections at end = 0
      - objects traced at end < objects traced in whole at end

  - id: store
    run: cafe
    from: line 13
    to: line 14
    choice: note
    shows:
      trace: to, then card scan begins
      lost: 2nd young collection ends
    try:
      - corner.order = new Order();
    expect:
      - dirty cards at from = 0
      - dirty cards = 1
      - dirty cards in tried at line 14 = 2

  - id: follow
    run: cafe
    from: 2nd young collection begins
    to: 2nd young collection ends
    order:
      roots: root scan begins
      card: window is searched
      copy: window is searched, then an object is copied
      empty: eden is emptied
    expect:
      - dirty cards = 1
      - Order is reachable = 1

  - id: dead
    run: cafe
    from: line 15
    to: 3rd young collection ends
    choice: both
    shows:
      order: 3rd young collection begins, then card scan begins, then an object is copied
    try:
      - window.order = null;
    expect:
      - Table is garbage = 1
      - Order is garbage = 1
      - Order is garbage in tried at 3rd young collection ends = 0

  - id: names
    run: cms
    from: 2nd cycle begins
    to: 2nd cycle ends
    several: [stops, whole]
    shows:
      stops: 1st young collection begins
    expect:
      - poster is garbage at from
      - poster is reclaimed
      - full collections at end = 0
      - young collections = young collections at from
      - pause time in cafe at line 12 > pause time in cafe at line 11

  - id: challenge
    run: cafe
    view: graph
    from: line 11
    challenge:
      change: [references]
      at: 1st young collection ends
      goal:
        - Order is garbage >= 2
        - full collections = 1
      moves:
        - corner.order = new Order();
        - corner.order.next = new Order();
        - corner = null;

  - id: remember
    run: cafe
    from: line 13
    to: 2nd young collection ends
