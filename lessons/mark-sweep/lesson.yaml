position: 9
minutes: 7

runs:
  sweep: {program: Shelf.java, jdk: 8, flags: --collector mark-sweep -Xmx1m -verbose:gc}
  compact: {program: Shelf.java, jdk: 8, flags: --collector mark-compact -Xmx1m -verbose:gc}

steps:
  - id: puzzle
    run: sweep
    from: line 15
    to: sweeping begins
    pick: is marked

  - id: order
    run: sweep
    from: line 15
    to: pause ends
    order:
      stop: pause begins
      mark: album is marked
      first: comic is swept
      last: menu is swept

  - id: holes
    run: sweep
    from: line 16
    to: line 17
    choice: first
    expect:
      - largest hole at from < 170 KB

  - id: poster
    run: sweep
    from: line 19
    to: OutOfMemoryError is thrown
    choice: error
    expect:
      - heap free > 350 KB
      - out of memory errors = 1

  - id: hand
    run: sweep
    beside: [compact]
    from: line 15
    to: line 16
    choice: price
    try:
      - globe = null;
    expect:
      - moved = 0
      - moved in compact > 400 KB
      - out of memory errors in compact at end = 0
      - out of memory errors in tried at end = 1

  - id: challenge
    run: sweep
    from: line 19
    challenge:
      change: [references]
      at: end
      goal:
        - poster is allocated = 1
        - heap used >= 850 KB
      moves:
        - diary = null;

  - id: remember
    run: sweep
    from: line 15
    to: pause ends
