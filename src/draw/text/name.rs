//! The names of scalable fonts, as fontconfig and Xft spell them.

/// `DejaVu Sans-14`, `Noto Serif:pixelsize=18` or `xft:Cantarell:size=11:bold`.
#[derive(Clone, Debug, PartialEq)]
pub struct ScalableName {
    pub family: String,
    /// What else was asked for, such as `:bold`.
    pub traits: String,
    size: Option<FontSize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum FontSize {
    Points(f32),
    Pixels(f32),
}

impl ScalableName {
    /// None for an X logical font description, which only the server can know.
    pub fn parse(name: &str) -> Option<Self> {
        let name = name.trim();
        let mut parts = name.strip_prefix("xft:").unwrap_or(name).split(':');
        let first = parts.next().filter(|first| !first.starts_with(['-', '*']))?;
        let number = |text: &str| text.trim().parse().ok().filter(|size: &f32| *size > 0.0);
        let sized = first.rsplit_once('-').and_then(|(family, size)| Some((family, number(size)?)));
        let family = sized.map_or(first, |(family, _)| family).trim().to_owned();
        let mut size = sized.map(|(_, points)| FontSize::Points(points));
        let mut traits = String::new();
        for part in parts {
            match part.split_once('=') {
                Some(("size", points)) => size = number(points).map(FontSize::Points),
                Some(("pixelsize", pixels)) => size = number(pixels).map(FontSize::Pixels),
                _ => traits.extend([":", part]),
            }
        }
        Some(Self { family, traits, size })
    }

    /// The size, on a screen of `scale` times 96 dots an inch.
    pub fn pixels(&self, scale: f32) -> Option<f32> {
        self.size.map(|size| match size {
            FontSize::Points(points) => points * scale * 96.0 / 72.0,
            FontSize::Pixels(pixels) => pixels,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn family_size_and_traits_are_told_apart() {
        for (name, family, traits, pixels) in [
            ("DejaVu Sans-12", "DejaVu Sans", "", Some(32.0)),
            ("xft:Noto Serif:bold:size=9", "Noto Serif", ":bold", Some(24.0)),
            ("xft:sans-serif:pixelsize=17", "sans-serif", "", Some(17.0)),
            ("Cantarell", "Cantarell", "", None),
        ] {
            let read = ScalableName::parse(name).unwrap();
            assert_eq!((&*read.family, &*read.traits, read.pixels(2.0)), (family, traits, pixels));
        }
        assert_eq!(ScalableName::parse("-misc-fixed-medium-r-normal--13-*"), None);
    }
}
