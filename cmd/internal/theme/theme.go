// Package theme holds Cardroom's colours, type and spacing. The pages, the club's
// site and every HTML export begin with the same CSS, so that none can drift.
package theme

import _ "embed" // for the CSS

// CSS declares the theme as custom properties, and styles nothing.
//
//go:embed theme.css
var CSS string
