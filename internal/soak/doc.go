// Package soak is one long test. Bots play map after map, while the game is saved, loaded, rewound,
// reloaded and drawn at random. Nothing may panic or go astray, and memory must stay flat.
//
//	go test ./internal/soak -full -v -timeout 0
package soak
