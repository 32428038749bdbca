//go:build !js

package editor

// binding has nothing to bind to outside a browser.
type binding struct{}

func bind(string, Options) (binding, error) { return binding{}, nil }

func (binding) call(string, any) {}
