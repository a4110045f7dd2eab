//! A key press, and the modifiers that are held during it or during a click.

use xkeysym::Keysym;

// The bits of X's state mask, with the meanings that keymaps give Mod1 to Mod5 in practice.
pub(super) const SHIFT: u16 = 1;
pub(super) const LOCK: u16 = 1 << 1;
pub(super) const CONTROL: u16 = 1 << 2;
pub(super) const ALT: u16 = 1 << 3;
pub(super) const NUM_LOCK: u16 = 1 << 4;
pub(super) const MOD3: u16 = 1 << 5;
pub(super) const SUPER: u16 = 1 << 6;
pub(super) const ALT_GR: u16 = 1 << 7;

/// X's state mask.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers(pub u16);

impl Modifiers {
    pub fn shift(self) -> bool {
        self.0 & SHIFT != 0
    }

    pub fn with_control(self) -> Self {
        Self(self.0 | CONTROL)
    }

    pub fn control(self) -> bool {
        self.0 & CONTROL != 0
    }

    pub fn alt(self) -> bool {
        self.0 & ALT != 0
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Key {
    /// The keysyms that it may stand for, likeliest first.
    pub symbols: Vec<u32>,
    /// Those of its meanings that have Shift and Caps Lock applied, for lines that start with `:`.
    pub exact_symbols: Vec<u32>,
    /// The unshifted keysym of the key in its place on a US keyboard, if that is known.
    pub place: Option<u32>,
    /// What it would type in a line of moves: a Latin letter, whatever the layout's alphabet.
    pub text: Option<char>,
    /// What it would type in any other text field. None while a dead key or Compose is pending.
    pub composed: Option<String>,
    pub modifiers: Modifiers,
}

impl Key {
    /// A key that has this one meaning.
    pub fn typed(symbol: u32, modifiers: Modifiers) -> Self {
        let text = Keysym::new(symbol).key_char().filter(|character| !character.is_control());
        let is_shortcut = modifiers.control() || modifiers.alt();
        let composed = text.filter(|_| !is_shortcut).map(String::from);
        Self {
            symbols: vec![symbol],
            exact_symbols: vec![symbol],
            place: None,
            text,
            composed,
            modifiers,
        }
    }

    pub fn is(&self, symbols: &[u32]) -> bool {
        self.symbols.iter().any(|symbol| symbols.contains(symbol))
    }
}
