// Package art holds the pictures and sounds of the loaded content.
//
// A [Library] knows the name of everything from the start, and decodes each
// piece the first time that it is asked for. It is safe for concurrent use, and
// asking again takes no lock and allocates nothing. Names are blind to case.
// What it returns is shared, and must not be written to.
package art
