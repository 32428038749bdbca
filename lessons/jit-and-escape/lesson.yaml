position: 27
minutes: 11
view: jit

# -Xbatch makes the moment of each compilation the same in every run of a real JVM.
# The shorter programs lower C2's threshold, so that it comes at call 1,280.
runs:
  hot:
    program: Radar.java
    jdk: 8
    flags: -XX:+UseSerialGC -Xms8m -Xmx8m -Xmn1m -XX:-UseTLAB -Xbatch -XX:+PrintGCDetails
  plain: {like: hot, flags: -XX:-DoEscapeAnalysis}
  client: {like: hot, flags: -client}
  seven: {like: hot, jdk: 7, flags: -Xmn2m}
  sooner: {like: hot, flags: -XX:-TieredCompilation -XX:CompileThreshold=200}
  sweep:
    program: Sweep.java
    flags: -XX:+UseSerialGC -Xms8m -Xmx8m -Xmn4m -XX:-UseTLAB -Xbatch -XX:Tier4InvocationThreshold=1000 -XX:+PrintGCDetails
  track: {like: sweep, program: Track.java}
  mended: {like: sweep, program: solution/Track.java}

steps:
  - id: puzzle
    run: hot
    from: 100th line 10
    to: line 19
    choice: some
    shows:
      early: 1000th line 10
    expect:
      - young collections = 0
      - Point is allocated = 5376
      - objects removed > 8000

  - id: tiers
    run: hot
    from: 300th line 10
    to: distance is compiled by C2
    choice: profile
    shows:
      answer: distance is compiled by C1
    expect:
      - Point is allocated at distance is compiled by C1 = 255
      - C2 compilations at from = 0
      - objects removed = 0

  - id: modes
    run: client
    from: distance is compiled by C2
    table:
      runs: [hot, client, seven]
      measures: [C1 compilations, C2 compilations]
    several: [ignored, late]
    shows:
      answer: end
    expect:
      - C2 compilations in client at end = C2 compilations in hot
      - objects removed in client at end = objects removed in hot
      - C1 compilations in seven = 0
      - C2 compilations in seven = 0

  - id: escape
    run: hot
    beside: [plain]
    from: 5300th line 10
    to: line 19
    choice: fields
    expect:
      - young collections in hot at end = 0
      - young collections in plain at end = 1
      - C2 compilations in plain = 1
      - objects removed in plain = 0

  - id: which
    run: sweep
    from: 1000th line 12
    to: end
    several: [factory, iterator]
    expect:
      - rare is allocated = 1800
      - bins is allocated = 1800
      - objects removed = 1040

  - id: deoptimize
    run: hot
    from: line 19
    to: distance is deoptimized
    choice: rebuilt
    expect:
      - deoptimizations at from = 0
      - objects rebuilt = 1

  - id: heat
    run: hot
    from: distance is compiled by C2
    challenge:
      change: [flags]
      goal:
        - Point is allocated <= 1500
      par: Point is allocated
      solution: sooner
    expect:
      - Point is allocated > 5000

  - id: challenge
    run: track
    from: drift is compiled by C2
    challenge:
      change: [code]
      goal:
        - objects removed >= 3000
        - objects allocated <= 3000
      par: objects allocated
      solution: mended

  - id: remember
    run: hot
    from: distance is compiled by C2
    to: line 19
