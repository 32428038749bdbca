# Each chapter has the lessons from its position on.
- {from: 1, en: Where things live, zh: 对象放在哪里}
- {from: 5, en: What is garbage, zh: 什么是垃圾}
- {from: 9, en: Algorithms, zh: 回收算法}
- {from: 13, en: "An object's life", zh: 对象的一生}
- {from: 17, en: Collectors, zh: 垃圾收集器}
- {from: 23, en: In practice, zh: 实战}
- {from: 29, en: Three sick services, zh: 三个故障案例}
