//go:build !cgo

package projections

// Without cgo the SQLite driver builds, and then fails at first use. Naming
// something that does not exist stops the build here, with the reason.
var _ = Cardroom_needs_a_C_compiler_and_CGO_ENABLED_1
