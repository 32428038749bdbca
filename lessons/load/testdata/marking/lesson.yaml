view: graph
runs:
  cms:
    program: Main.java
    flags: -Xmx20m -XX:+UseConcMarkSweepGC -XX:+ExplicitGCInvokesConcurrent -XX:MaxTenuringThreshold=0
  dropped:
    like: cms
    acts:
      - photo is scanned: root.right = null;
      - root.left.left = null;
  hidden:
    like: cms
    acts:
      - photo is scanned: root.right.left = root.left.left;
      - root.left.left = null;
  unguarded: {like: hidden, flags: --barrier none}
steps:
  - id: floating
    run: dropped
    from: 2nd an act is done
    to: cycle ends
    pick: is reclaimed
    expect:
      - photo is floating at remark begins
      - text is white at remark begins
      - photo is garbage
      - photo is reclaimed at 2nd cycle ends
      - cycles = 1
      - floating objects >= 1
  - id: lost
    run: hidden
    beside: [unguarded]
    view: heap
    from: 2nd an act is done
    to: cycle ends
    choice: lost
    shows: {kept: text is lost in unguarded}
    expect:
      - lost objects in unguarded at end = 1
      - lost objects in hidden at end = 0
  - id: challenge
    run: cms
    from: concurrent mark begins
    challenge:
      change: [references]
      goal: [Node is garbage at cycle ends]
      moves:
        - photo is scanned: root.right = null;
