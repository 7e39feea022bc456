package netplay

import (
	"crypto/hmac"
	"crypto/pbkdf2"
	"crypto/sha256"
)

// key is what a password becomes. It is nil for none.
type key []byte

func keyOf(password string) key {
	if password == "" {
		return nil
	}
	k, _ := pbkdf2.Key(sha256.New, password, []byte("landmark"), 100_000, sha256.Size) // Only the length can be wrong.
	return k
}

// proof is of no use on another connection, or for the other side of this one.
func (k key) proof(side string, line Line) []byte {
	if k == nil {
		return nil
	}
	mac := hmac.New(sha256.New, k)
	mac.Write([]byte(side))
	mac.Write(line.Binding())
	return mac.Sum(nil)
}

func (k key) accepts(proof []byte, side string, line Line) bool {
	return k == nil || hmac.Equal(proof, k.proof(side, line))
}
