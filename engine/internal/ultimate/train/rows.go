package main

// gather returns in sum the total of the turned features' filters.
func (m *model) gather(sum *row, turned *turning) {
	*sum = row{}
	for _, f := range m.features {
		for i, weight := range &m.Filter[turned[f]] {
			sum[i] += weight
		}
	}
}

// scatter adds change to the gradient of each of the turned features.
func (m *model) scatter(change *row, turned *turning) {
	for _, f := range m.features {
		for i, amount := range change {
			m.gradient.Filter[turned[f]][i] += amount
		}
	}
}
