package tournament

// DeclaredColumns has an entry under the key of every column.
var DeclaredColumns = readers
