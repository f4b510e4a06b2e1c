//go:build goexperiment.simd && amd64

package main

import "simd/archsimd"

// These give the same results as rows.go, several times faster. They need AVX.

func load(r *row, at int) archsimd.Float32x8 { return archsimd.LoadFloat32x8Slice(r[at:]) }

// gather returns in sum the total of the turned features' filters.
func (m *model) gather(sum *row, turned *turning) {
	var a, b, c, d archsimd.Float32x8
	for _, f := range m.features {
		r := &m.Filter[turned[f]]
		a, b, c, d = a.Add(load(r, 0)), b.Add(load(r, 8)), c.Add(load(r, 16)), d.Add(load(r, 24))
	}
	a.StoreSlice(sum[0:])
	b.StoreSlice(sum[8:])
	c.StoreSlice(sum[16:])
	d.StoreSlice(sum[24:])
	archsimd.ClearAVXUpperBits()
}

// scatter adds change to the gradient of each of the turned features.
func (m *model) scatter(change *row, turned *turning) {
	a, b, c, d := load(change, 0), load(change, 8), load(change, 16), load(change, 24)
	for _, f := range m.features {
		r := &m.gradient.Filter[turned[f]]
		a.Add(load(r, 0)).StoreSlice(r[0:])
		b.Add(load(r, 8)).StoreSlice(r[8:])
		c.Add(load(r, 16)).StoreSlice(r[16:])
		d.Add(load(r, 24)).StoreSlice(r[24:])
	}
	archsimd.ClearAVXUpperBits()
}
