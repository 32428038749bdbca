runs:
  small: {program: Main.java, flags: -XX:+UseSerialGC -Xms30m -Xmx30m -Xmn5m -XX:TargetSurvivorRatio=100}
  large: {like: small, flags: -Xmn20m}
steps:
  - id: pick
    run: small
    from: young collection begins
    to: from, then young collection ends
    pick: survives
    expect: [age of kept = 1]
  - id: order
    run: small
    from: before 2nd pause begins
    to: 2nd pause ends
    order: {empty: eden is emptied, copy: kept is copied}
  - id: number
    run: small
    from: 3rd line 5
    number: allocated
    within: 50
    table: {runs: [small, large], measures: [young collections]}
  - id: choice
    run: large
    choice: few
  - id: challenge
    run: small
    challenge:
      change: [flags, code]
      goal:
        - young collections = 0
        - allocated >= 8 MB
      par: young size
      solution: large
