# make               build
# make run           build and play; options go in ARGS
# make test          the tests, some on a private Xvfb
# make sweeps        the solvers' tests on full samples; run them after changing a solver
# make lint          formatting, clippy and shellcheck
# make bench         cost beside the original, and the solvers' figures
# make screenshots   the pictures in docs/
# make install       under PREFIX, staged in DESTDIR; as root, with the machine's contest
# make uninstall     undoes that, but leaves the records
#
# Each target first installs the Debian packages that it needs and that are missing.
# CARGO_FLAGS=--no-default-features builds without sound, and so without ALSA.

PREFIX ?= /usr/local
CARGO ?= cargo
CARGO_TARGET_DIR ?= target

BINARY = $(CARGO_TARGET_DIR)/release/xrubik
SOURCES = Cargo.toml Cargo.lock $(shell find src -name '*.rs') $(wildcard resources/*.keys resources/patterns.txt sounds/*.wav)
SCRIPTS = .ci/run $(wildcard */*.sh)

NEED = @scripts/install-missing.sh
TO_BUILD = gcc libc6-dev $(if $(filter --no-default-features,$(CARGO_FLAGS)),,pkg-config libasound2-dev)
TO_DRIVE = xvfb x11-xkb-utils xkb-data xfonts-base
TO_TEST = $(TO_DRIVE) xclip xauth libx11-data fontconfig fonts-dejavu-core fonts-wqy-microhei openbox mandoc desktop-file-utils \
	pulseaudio pulseaudio-utils libasound2-plugins fonts-noto-core fonts-urw-base35

ROOT = $(DESTDIR)$(PREFIX)
ICONS = $(ROOT)/share/icons/hicolor
APP_DEFAULTS = $(ROOT)/share/X11/app-defaults/Rubik
# The original looks here too, whatever the prefix.
CONTEST = $(DESTDIR)/var/games/xpuzzles

.PHONY: all run test sweeps lint bench screenshots install uninstall

all:
	$(NEED) $(TO_BUILD)
	$(CARGO) build --release $(CARGO_FLAGS)
	@touch "$(BINARY)"

run: all
	"$(BINARY)" $(ARGS)

test:
	$(NEED) $(TO_BUILD) $(TO_TEST)
	$(CARGO) test $(CARGO_FLAGS)

sweeps:
	$(NEED) $(TO_BUILD)
	$(CARGO) test --release --bin xrubik $(CARGO_FLAGS) -- --ignored

lint:
	$(NEED) $(TO_BUILD) shellcheck
	$(CARGO) fmt --check
	$(CARGO) clippy --all-targets -- -D warnings
	$(CARGO) clippy --no-default-features -- -D warnings
	shellcheck $(SCRIPTS)

# The original is in xpuzzles, and needs OpenGL to start.
bench:
	$(NEED) $(TO_BUILD) $(TO_DRIVE) xpuzzles libgl1-mesa-dri
	$(CARGO) bench --bench window --bench solvers --bench photos $(CARGO_FLAGS)

screenshots:
	$(NEED) $(TO_BUILD) $(TO_TEST) imagemagick
	$(CARGO) test --release --test binary $(CARGO_FLAGS) screenshots -- --ignored

# A file, not a phony target, so that "make && sudo make install" needs no cargo for root.
$(BINARY): $(SOURCES)
	$(MAKE) all

# An app-defaults file that is already there is the original's, or has been edited.
# Desktops look for new icons only when the theme's folder has a new time stamp.
install: $(BINARY)
	install -D -m 755 "$(BINARY)" "$(ROOT)/bin/xrubik"
	install -D -m 644 man/xrubik.6 "$(ROOT)/share/man/man6/xrubik.6"
	install -D -m 644 resources/xrubik.desktop "$(ROOT)/share/applications/xrubik.desktop"
	install -D -m 644 resources/xrubik.svg "$(ICONS)/scalable/apps/xrubik.svg"
	touch "$(ICONS)"
	install -D -m 644 -t "$(ROOT)/share/doc/xrubik" LICENSE resources/DejaVu.license docs/*.md resources/*.keys
	install -D -m 644 -t "$(ROOT)/share/doc/xrubik/pictures" docs/pictures/*.png
	test -e "$(APP_DEFAULTS)" || install -D -m 644 resources/Rubik.ad "$(APP_DEFAULTS)"
	@scripts/install-contest.sh "$(ROOT)/bin/xrubik" "$(CONTEST)"

# The contest's files stay: they hold the players' records.
uninstall:
	rm -f "$(ROOT)/bin/xrubik" "$(ROOT)/share/man/man6/xrubik.6"
	rm -f "$(ROOT)/share/applications/xrubik.desktop"
	rm -f "$(ICONS)/scalable/apps/xrubik.svg"
	touch -c "$(ICONS)"
	rm -rf "$(ROOT)/share/doc/xrubik"
	if cmp -s resources/Rubik.ad "$(APP_DEFAULTS)"; then rm "$(APP_DEFAULTS)"; fi
