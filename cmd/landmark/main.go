// Landmark plays Doom. Run it with -help for its flags.
package main

import "github.com/landmark/landmark"

func main() { landmark.Main() }
