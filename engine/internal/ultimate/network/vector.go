package network

// Go's wasm back end turns every loop and branch into a jump through a table,
// so the work here is written out in straight lines of eight words. Indexing
// each vector before a loop moves its nil check out of the loop.

// A vector is the whole hidden layer.
type vector [Filters / lanes]block

// A block is four filters in each of the eight symmetries. A word holds four
// signed 16-bit lanes as the sum of lane<<16i, so adding words adds lanes.
type block [Symmetries]uint64

const (
	lanes = 4

	// Adding signBits makes every lane of a word positive, so that none
	// borrows from its neighbour, and sets the top bit of those that were.
	signBits = 0x8000_8000_8000_8000
)

// pack puts four numbers in the lanes of a word.
func pack(n []int16) uint64 {
	return uint64(int64(n[0]) + int64(n[1])<<16 + int64(n[2])<<32 + int64(n[3])<<48)
}

// relu keeps the positive lanes of a word to which signBits has been added.
func relu(word uint64) uint64 {
	positive := word & signBits
	return word & (positive - positive>>15)
}

// sum sets v to a + b + c + d.
func (v *vector) sum(a, b, c, d *vector) {
	_, _, _, _, _ = v[0], a[0], b[0], c[0], d[0]
	for i := range v {
		v, a, b, c, d := &v[i], &a[i], &b[i], &c[i], &d[i]
		v[0] = a[0] + b[0] + c[0] + d[0]
		v[1] = a[1] + b[1] + c[1] + d[1]
		v[2] = a[2] + b[2] + c[2] + d[2]
		v[3] = a[3] + b[3] + c[3] + d[3]
		v[4] = a[4] + b[4] + c[4] + d[4]
		v[5] = a[5] + b[5] + c[5] + d[5]
		v[6] = a[6] + b[6] + c[6] + d[6]
		v[7] = a[7] + b[7] + c[7] + d[7]
	}
}

// heads holds both heads of a stage, each number as first + second<<32, so
// that one multiplication serves the two.
type heads struct {
	weights [Filters / lanes][lanes]int64
	bias    int64

	// Nothing reads this. Left alone, V8 loads a whole block before it adds
	// any of it, and runs out of registers. A store keeps the order.
	subtotal uint64
}

// apply returns the heads' outputs for the hidden layer a + b + c, which must
// include signBits once.
func (h *heads) apply(a, b, c *vector) (first, second int64) {
	_, _, _ = a[0], b[0], c[0]
	both := h.bias
	for i := range a {
		a, b, c, w := &a[i], &b[i], &c[i], &h.weights[i]
		total := relu(a[0]+b[0]+c[0]) + relu(a[1]+b[1]+c[1])
		h.subtotal = total
		total += relu(a[2]+b[2]+c[2]) + relu(a[3]+b[3]+c[3])
		h.subtotal = total
		total += relu(a[4]+b[4]+c[4]) + relu(a[5]+b[5]+c[5])
		h.subtotal = total
		total += relu(a[6]+b[6]+c[6]) + relu(a[7]+b[7]+c[7])
		both += int64(total&0xffff)*w[0] + int64(total>>16&0xffff)*w[1] +
			int64(total>>32&0xffff)*w[2] + int64(total>>48)*w[3]
	}
	first = int64(int32(both))
	return first, (both - first) >> 32
}
