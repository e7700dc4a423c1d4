// Package docs holds the page of the manual that the program shows on a phone.
package docs

import _ "embed"

// Rules is rules.md.
//
//go:embed rules.md
var Rules string
