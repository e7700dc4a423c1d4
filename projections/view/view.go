// Package view works out the answers that the API, the pages and the exports show.
//
// A view is a plain function of one consistent read, a [projections.Tx], so several
// views that are asked of the same Tx never mix two states of the log. The function
// that makes the answer X is called XOf, and one that makes a list is named for the list.
package view
