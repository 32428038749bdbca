// These stand in for what the rest of go-app uses of its files that the page is built without.

package app

import "errors"

func clientResourceResolver(string) func(string) string {
	return func(location string) string { return location }
}

func encrypt(string, []byte) ([]byte, error) { return nil, errors.ErrUnsupported }
func decrypt(string, []byte) ([]byte, error) { return nil, errors.ErrUnsupported }
