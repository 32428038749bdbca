position: 10
minutes: 8

runs:
  copying: {program: Harvest.java, jdk: 8, flags: --collector copying -Xmx2m -verbose:gc}
  compact: {program: Harvest.java, jdk: 8, flags: --collector mark-compact -Xmx2m -verbose:gc}
  copyfew: {like: copying, program: Threshing.java, flags: -Xmx4m -Dchaff=10}
  copymany: {like: copyfew, flags: -Dchaff=600}
  slidefew: {like: compact, program: Threshing.java, flags: -Xmx4m -Dchaff=10}
  slidemany: {like: slidefew, flags: -Dchaff=600}
  halves: {like: copying, program: Barn.java}
  whole: {like: compact, program: Barn.java}

steps:
  - id: copy
    run: copying
    from: line 13
    to: pause ends
    pick: moves

  - id: slide
    run: compact
    from: line 13
    to: pause ends
    pick: moves

  - id: passes
    run: compact
    from: line 13
    to: pause ends
    order:
      mark: marking begins
      plan: planning begins
      adjust: adjusting begins
      slide: sliding begins

  - id: survival
    run: copying
    beside: [compact]
    from: line 13
    try:
      - apples = null;
      - beans = null;
      - dates = null;
      - grapes = null;
    expect:
      - moved in tried at pause ends < 130 KB
      - moved at pause ends > 600 KB

  - id: garbage
    run: copymany
    beside: [slidemany]
    from: line 15
    to: line 16
    choice: slide
    expect:
      - pause time in copymany at end = pause time in copyfew at end
      - pause time in slidemany at end > pause time in slidefew at end

  - id: room
    run: halves
    beside: [whole]
    from: line 6
    to: before OutOfMemoryError is thrown
    number: bale is allocated
    expect:
      - bale is allocated = 5
      - bale is allocated in whole at end = 10

  - id: challenge
    run: compact
    from: line 12
    challenge:
      change: [references]
      at: pause ends
      goal:
        - moved <= 130 KB
        - live objects >= 3
      moves:
        - grapes = null;
        - herbs = null;

  - id: remember
    run: copying
    beside: [compact]
    from: line 13
    to: line 14
