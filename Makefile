# make               build
# make run           build and play; options go in ARGS
# make test          the tests, some on a private Xvfb
# make sweeps        the solvers' tests on full samples; run them after changing a solver
# make lint          formatting, clippy and shellcheck
# make bench         cost beside the original, and the solvers' figures
# make screenshots   the pictures in docs/
# make install       under PREFIX and BINDIR, staged in DESTDIR; as root, with the machine's contest
# make uninstall     undoes that, but leaves the records
# make deb           a Debian package, in target/debian
#
# Each target first installs the Debian packages that it needs and that are missing.
# CARGO_FLAGS=--no-default-features builds without sound, and so without ALSA.

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
CARGO ?= cargo
CARGO_TARGET_DIR ?= target

BINARY = $(CARGO_TARGET_DIR)/release/xrubik
SOURCES = Cargo.toml Cargo.lock $(shell find src -type f) \
	$(wildcard resources/*.keys resources/patterns.txt resources/completions/* sounds/*.wav)
SCRIPTS = .ci/run $(wildcard */*.sh resources/debian/p*) resources/completions/xrubik.bash

NEED = @scripts/install-missing.sh
TO_BUILD = gcc libc6-dev $(if $(filter --no-default-features,$(CARGO_FLAGS)),,pkg-config libasound2-dev)
TO_PACK = dpkg-dev fakeroot
TO_DRIVE = xvfb x11-xkb-utils xkb-data xfonts-base
TO_TEST = $(TO_DRIVE) xclip xauth libx11-data fontconfig fonts-dejavu-core fonts-wqy-microhei openbox mandoc desktop-file-utils \
	pulseaudio pulseaudio-utils libasound2-plugins fonts-noto-core fonts-urw-base35 \
	i3-wm twm xsettingsd x11-xserver-utils $(TO_PACK) lintian zsh fish appstream shared-mime-info libglib2.0-bin

PROGRAM = $(DESTDIR)$(BINDIR)/xrubik
SHARE = $(DESTDIR)$(PREFIX)/share
DOCS = $(SHARE)/doc/xrubik
ICONS = $(SHARE)/icons/hicolor
APP_DEFAULTS = $(SHARE)/X11/app-defaults/Rubik
MANUAL = $(SHARE)/man/man6/xrubik.6
DESKTOP_ENTRY = $(SHARE)/applications/xrubik.desktop
MIME_TYPE = $(SHARE)/mime/packages/xrubik.xml
METAINFO = $(SHARE)/metainfo/games.xrubik.xrubik.metainfo.xml
FOR_BASH = $(SHARE)/bash-completion/completions/xrubik
FOR_ZSH = $(SHARE)/zsh/site-functions/_xrubik
FOR_FISH = $(SHARE)/fish/vendor_completions.d/xrubik.fish
# The original looks here too, whatever the prefix.
CONTEST = $(DESTDIR)/var/games/xpuzzles

# A desktop's PATH may lack BINDIR, or lead to the original first. xdg-open trips on needless quotes.
QUOTE = $(if $(word 2,$(BINDIR)),")
EXEC = $(QUOTE)$(BINDIR)/xrubik$(QUOTE)

# Installs what the command $(2) prints as the file $(1).
install_output = install -D -m 644 /dev/null "$(1)" && $(2) >"$(1)"

# Desktops look for new icons only when the theme's folder has a new time stamp, and learn file types
# from two caches. For staged files, those are the package manager's job.
define tell_desktops
touch -c "$(ICONS)"
$(if $(DESTDIR),,scripts/update-caches.sh "$(SHARE)")
endef

.PHONY: all run test sweeps lint bench screenshots install uninstall deb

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
# Links follow the files, which are installed side by side.
install: $(BINARY)
	install -D -m 755 "$(BINARY)" "$(PROGRAM)"
	install -D -m 644 man/xrubik.6 "$(MANUAL)"
	$(call install_output,$(FOR_BASH),"$(BINARY)" -completions bash)
	$(call install_output,$(FOR_ZSH),"$(BINARY)" -completions zsh)
	$(call install_output,$(FOR_FISH),"$(BINARY)" -completions fish)
	$(call install_output,$(DESKTOP_ENTRY),sed 's|^Exec=xrubik|Exec=$(EXEC)|' resources/xrubik.desktop)
	install -D -m 644 resources/xrubik.mime.xml "$(MIME_TYPE)"
	install -D -m 644 resources/xrubik.metainfo.xml "$(METAINFO)"
	install -D -m 644 resources/xrubik.svg "$(ICONS)/scalable/apps/xrubik.svg"
	install -D -m 644 -t "$(DOCS)" README.md CHANGELOG.md LICENSE resources/DejaVu.license docs/*.md resources/*.keys
	install -D -m 644 -t "$(DOCS)/pictures" docs/pictures/*.png
	sed -i -E 's#]\((docs/|resources/)#](#g; s#]\(man/#](../../man/man6/#g' "$(DOCS)/CHANGELOG.md" "$(DOCS)/README.md"
	test -e "$(APP_DEFAULTS)" || install -D -m 644 resources/Rubik.ad "$(APP_DEFAULTS)"
	$(tell_desktops)
	@scripts/install-contest.sh "$(CONTEST)" "$(PROGRAM)"

# The contest's files stay: they hold the players' records.
uninstall:
	rm -f "$(PROGRAM)" "$(MANUAL)" "$(FOR_BASH)" "$(FOR_ZSH)" "$(FOR_FISH)"
	rm -f "$(DESKTOP_ENTRY)" "$(MIME_TYPE)" "$(METAINFO)" "$(ICONS)/scalable/apps/xrubik.svg"
	rm -rf "$(DOCS)"
	if cmp -s resources/Rubik.ad "$(APP_DEFAULTS)"; then rm "$(APP_DEFAULTS)"; fi
	$(tell_desktops)

deb: $(BINARY)
	$(NEED) $(TO_PACK)
	MAKEFLAGS= fakeroot scripts/build-deb.sh "$(BINARY)" "$(CARGO_TARGET_DIR)/debian"
