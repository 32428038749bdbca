//go:build !js

// Package browser drives a headless Chromium over the built site, for the
// browser tests (through package browsertest), the benchmark and screenshots.
package browser

import (
	"errors"
	"fmt"
	"os"
	"os/exec"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/launcher"
)

// ErrNotFound means that there is no browser, and that none could be installed.
var ErrNotFound = errors.New("no Chromium or Chrome found: install one, or set HEAPLAB_BROWSER to its path")

var usualNames = []string{
	"chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome",
	"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
	"/Applications/Chromium.app/Contents/MacOS/Chromium",
}

// Find returns the browser that HEAPLAB_BROWSER names, or else one on PATH. If
// there is none, and this is root on a system with apt-get, it installs Debian's.
func Find() (string, error) {
	if name := os.Getenv("HEAPLAB_BROWSER"); name != "" {
		path, err := exec.LookPath(name)
		if err != nil {
			return "", fmt.Errorf("HEAPLAB_BROWSER: %w", err)
		}
		return path, nil
	}
	for _, name := range usualNames {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	if _, err := exec.LookPath("apt-get"); err != nil || os.Geteuid() != 0 {
		return "", ErrNotFound
	}
	return install()
}

func install() (string, error) {
	fmt.Fprintln(os.Stderr, "Installing Debian's chromium and a Chinese font for the browser tests.")
	command := exec.Command("sh", "-c",
		"apt-get update && apt-get install -y --no-install-recommends chromium fonts-noto-cjk")
	command.Env = append(os.Environ(), "DEBIAN_FRONTEND=noninteractive")
	if output, err := command.CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w (apt-get failed: %w)\n%s", ErrNotFound, err, output)
	}
	return exec.LookPath("chromium")
}

// Browser is a running browser with an empty profile.
type Browser struct {
	rod     *rod.Browser
	process *launcher.Launcher
}

// Launch starts the browser that Find finds. It can reach only this machine.
func Launch() (*Browser, error) {
	path, err := Find()
	if err != nil {
		return nil, err
	}
	process := launcher.New().Bin(path).
		NoSandbox(os.Geteuid() == 0). // Chromium's sandbox refuses to run as root
		Set("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost").
		// Even without a window, Chromium would start a renderer for the address bar of each new profile.
		Append("disable-features", "WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup", "PreloadTopChromeWebUI").
		Set("no-proxy-server").Set("disable-component-update").Set("disable-quic").Set("disable-gpu")
	control, err := process.Launch()
	if err != nil {
		return nil, fmt.Errorf("starting %s: %w", path, err)
	}
	b := &Browser{rod: rod.New().ControlURL(control).NoDefaultDevice(), process: process}
	if err := b.rod.Connect(); err != nil {
		process.Kill()
		return nil, fmt.Errorf("connecting to %s: %w", path, err)
	}
	return b, nil
}

// Close ends the browser and removes its profile.
func (b *Browser) Close() {
	if err := b.rod.Close(); err != nil {
		b.process.Kill()
	}
	b.process.Cleanup()
}
