// Package bsp is a map's unchanging geometry: it reads it, builds what is
// missing and answers questions about it. What changes in play, such as a
// floor's height, is a component; here stand the values as authored.
package bsp
