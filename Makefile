# Needs Go, Node and make. Everything else is fetched on first use.

ADDR ?= 127.0.0.1:8417
# The site's path on its host, such as /heaplab/. Only 404.html needs it.
BASE ?= ./

LINT_VERSION := 2.12.2
GOLANGCI_LINT := $(if $(shell command -v golangci-lint),golangci-lint,build/lint/bin/golangci-lint)
NODE_MODULES := node_modules/.package-lock.json
WASM := GOOS=js GOARCH=wasm
PLATFORM = $(shell go env GOOS)-$(shell go env GOARCH)

.PHONY: run build site test lint bench fidelity dist clean

run: build site
	bin/heaplab serve --addr $(ADDR) dist/site

build:
	CGO_ENABLED=0 go build -trimpath -o bin/ ./cmd/heaplab

site: $(NODE_MODULES)
	go run ./cmd/site -o dist/site -base $(BASE)

# findbrowser runs first to install a browser, and last to say if there was none.
test: build site
	@go run ./cmd/findbrowser
	go test -count=1 -timeout 30m ./...
	@go run ./cmd/findbrowser

lint: $(NODE_MODULES) $(filter build/%,$(GOLANGCI_LINT))
	$(GOLANGCI_LINT) run ./...
	$(WASM) $(GOLANGCI_LINT) run ./...
	npx eslint .
	npx tsc -p .
	npx tsc -p web/worker

bench: build site
	go run ./cmd/bench

# Compares random programs with the real JDK at JDK8_HOME. See docs/fidelity.md.
JDK ?= 8
SEED ?= 1
COUNT ?= 200
fidelity:
	rm -rf build/fidelity
	go run ./cmd/fidelity -jdk $(JDK) -seed $(SEED) -count $(COUNT) $(if $(TLAB),-tlab) build/fidelity
	go run ./cmd/record build/fidelity
	-go test ./cmd/heaplab -v -run TestAgreesWithRealJVMs -cases "$(CURDIR)/build/fidelity" > build/fidelity/report.txt
	@for name in serial parallel; do echo "$$name: $$(grep -c "PASS: .*/$$name-" build/fidelity/report.txt) of $(COUNT) agree"; done
	@echo "The differences are in build/fidelity/report.txt."

dist: build site
	rm -rf build/package
	mkdir -p build/package/heaplab/lessons
	cp -R $(patsubst %/lesson.yaml,%,$(wildcard lessons/*/lesson.yaml)) build/package/heaplab/lessons/
	cp -R bin/heaplab$(shell go env GOEXE) dist/site dist/site/licences.txt $(wildcard README.md LICENSE docs) build/package/heaplab/
	go run ./cmd/pack dist/heaplab-site.zip dist/site
	go run ./cmd/pack dist/heaplab-$(PLATFORM).tar.gz build/package

clean:
	rm -rf bin build dist node_modules

$(NODE_MODULES): package.json package-lock.json
	npm ci --include=dev --ignore-scripts --loglevel=error --no-audit --no-fund

build/lint/bin/golangci-lint:
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(LINT_VERSION)
