package engine

// VariantNames lets the conformance suite check that it leaves no variant out.
var VariantNames = variantNames()
