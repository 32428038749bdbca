position: 24
minutes: 9
view: method-area

runs:
  server: {program: Server.java, jdk: 8, flags: -XX:+UseSerialGC -Xms20m -Xmx20m}
  redeploy: {program: Redeploy.java, jdk: 8, flags: -XX:+UseSerialGC -Xms20m -Xmx20m}
  pages:
    program: Pages.java
    jdk: 8
    flags: -XX:+UseSerialGC -Xms64m -Xmx64m -XX:MetaspaceSize=6m -XX:MaxMetaspaceSize=11m -verbose:gc
  mended: {like: pages, program: Mended.java}
  seven: {program: Server.java, jdk: 7, flags: -XX:+UseSerialGC -Xms20m -Xmx20m -XX:+TraceClassUnloading}

steps:
  - id: where
    run: server
    veiled: true
    from: line 8
    to: line 9
    choice: heap
    expect:
      - metaspace committed = metaspace committed at from
      - heap used > 2 MB

  - id: dies
    run: server
    veiled: true
    from: line 11
    to: line 12
    choice: instance
    shows:
      answer: classes are unloaded
    expect:
      - classes unloaded = 0
      - classes unloaded at end = 1

  - id: redeploy
    run: redeploy
    from: line 14
    challenge:
      change: [references]
      at: line 15
      goal:
        - classes unloaded >= 3
        - current is reachable = 1
      moves:
        - lastVisitor = null;
        - cachedType = null;
        - worker.setContextClassLoader(null);
        - System.gc();

  - id: threshold
    run: pages
    from: before 1st pause begins
    to: 1st full collection begins
    choice: full
    expect:
      - metaspace committed = 6 MB
      - heap used < 3 MB
      - young collections = 0
      - metaspace committed at start < 5 MB

  - id: rises
    run: pages
    from: 1st full collection begins
    to: metaspace threshold moves
    number: metaspace threshold
    within: 600
    expect:
      - classes unloaded = 0

  - id: permgen
    run: seven
    veiled: true
    from: line 13
    to: classes are unloaded
    several: [unloads, fixed]
    expect:
      - classes unloaded = 1

  - id: challenge
    run: pages
    from: OutOfMemoryError is thrown
    challenge:
      change: [code]
      goal:
        - out of memory errors = 0
        - classes defined >= 1300
        - Page is allocated >= 1300
      par: full collections
      solution: mended
    expect:
      - classes unloaded = 0

  - id: remember
    run: server
    from: line 14
    to: classes are unloaded
