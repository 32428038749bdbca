package methodarea

// A jvm is what was measured of one JDK's method area, on 64-bit Linux.
type jvm struct {
	boot        [2]space // the JDK's own classes when main begins, but for those in the shared archive
	bootClasses int
	chunks      [2][]int64 // the sizes of a loader's first chunks; the last is repeated

	granule         int64 // memory is committed in these steps
	firstNode, node int64 // and reserved in these
	elastic         bool  // free granules go back to the system

	class, method, member int // bytes of a class, of a method besides its code, and of a reference to a member
	// A real proxy class has longer methods than HeapLab's. These are the bytes that it has more, and more for each method.
	proxy, proxyMethod int
}

var jvms = map[int]*jvm{
	7: {
		boot:        [2]space{other: {2476 * kb, 2476 * kb, 2476 * kb}},
		bootClasses: 364,
		class:       560, method: 224, member: 32, proxy: 1140, proxyMethod: 150,
	},
	8: {
		boot:    [2]space{other: {2442 * kb, 4096 * kb, 4352 * kb}, klass: {281 * kb, 384 * kb, 512 * kb}},
		chunks:  [2][]int64{other: {4 * kb, 4 * kb, 4 * kb, 4 * kb, 64 * kb}, klass: {2 * kb, 2 * kb, 2 * kb, 2 * kb, 32 * kb}},
		granule: 256 * kb, firstNode: 8192 * kb, node: 2048 * kb,
		bootClasses: 403,
		class:       544, method: 184, member: 32, proxy: 1230, proxyMethod: 110,
	},
	21: {
		boot:    [2]space{other: {65 * kb, 188 * kb, 192 * kb}, klass: {4 * kb, 64 * kb, 64 * kb}},
		chunks:  [2][]int64{other: {4 * kb, 4 * kb, 4 * kb, 8 * kb, 16 * kb}, klass: {2 * kb, 2 * kb, 4 * kb, 8 * kb, 16 * kb}},
		granule: 64 * kb, firstNode: 65536 * kb, node: 65536 * kb, elastic: true,
		bootClasses: 429,
		class:       512, method: 192, member: 32, proxy: 2168, proxyMethod: 120,
	},
}
