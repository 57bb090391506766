//! A model's file.
//!
//! It holds, with numbers little-endian: the text `parlor-model`, the format (2 bytes), the model's version (4), the
//! rules' fingerprint (8), the nets, and the first 8 bytes of the SHA-256 of all that. A net is its head, as 4-byte
//! floats, and then each feature's row: a float that scales it and, unless that is zero, one signed byte for each weight.

use std::fmt;

use sha2::{Digest, Sha256};

use crate::net::{Head, NARROW, WIDE};
use crate::{Net, Sum};

const MAGIC: &[u8] = b"parlor-model";
const FORMAT: u16 = 1;
/// In bytes; many times any real model.
pub const LARGEST_FILE: u64 = 32 << 20;

/// What a game asks of its model.
#[derive(Clone, Copy, Debug)]
pub struct Kind {
    pub nets: usize,
    pub features: usize,
    /// All that the nets depend on: the rules with their version and data, and the layout of the features.
    pub fingerprint: [u8; 8],
}

impl Kind {
    pub fn new(info: parlor_rules::Info, nets: usize, features: usize, layout: &str) -> Self {
        let rules = format!("{} {} {nets} {features} {layout}", info.id, info.version);
        Self { nets, features, fingerprint: digest(rules.replace(char::is_whitespace, "").as_bytes()) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Model {
    pub version: u32,
    pub nets: Vec<Net>,
}

/// Why a file is of no use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NotAModel,
    Format(u16),
    Damaged,
    OtherRules,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotAModel => write!(f, "it is not a model that `parlor train` wrote"),
            Self::Format(format) => write!(f, "it has format {format}, and this version of Parlor reads {FORMAT}"),
            Self::Damaged => write!(f, "it is damaged or cut short"),
            Self::OtherRules => write!(f, "it was trained for another game, or another version of its rules"),
        }
    }
}

impl std::error::Error for Fault {}

impl Model {
    pub fn write(&self, kind: Kind) -> Vec<u8> {
        let mut file = [MAGIC, &FORMAT.to_le_bytes(), &self.version.to_le_bytes(), &kind.fingerprint].concat();
        for Net { rows, head } in &self.nets {
            let weights = [head.inner.as_flattened(), &head.inner_bias, &head.out, &head.direct].concat();
            file.extend(weights.into_iter().flat_map(f32::to_le_bytes));
            for Sum(row) in rows {
                let scale = row.iter().fold(0.0_f32, |most, weight| most.max(weight.abs())) / 127.0;
                file.extend(scale.to_le_bytes());
                file.extend(row.iter().filter(|_| scale > 0.0).map(|weight| (weight / scale).round() as i8 as u8));
            }
        }
        file.extend(digest(&file));
        file
    }

    pub fn read(file: &[u8], kind: Kind) -> Result<Self, Fault> {
        let mut rest = Reader(file.strip_prefix(MAGIC).ok_or(Fault::NotAModel)?);
        match u16::from_le_bytes(rest.take()?) {
            FORMAT => {}
            format => return Err(Fault::Format(format)),
        }
        if file.split_last_chunk().is_none_or(|(content, check)| digest(content) != *check) {
            return Err(Fault::Damaged);
        }
        let version = u32::from_le_bytes(rest.take()?);
        if rest.take()? != kind.fingerprint {
            return Err(Fault::OtherRules);
        }
        let nets = (0..kind.nets).map(|_| rest.net(kind.features)).collect::<Result<_, _>>()?;
        if rest.0.len() == 8 { Ok(Self { version, nets }) } else { Err(Fault::Damaged) }
    }
}

fn digest(bytes: &[u8]) -> [u8; 8] {
    *Sha256::digest(bytes).first_chunk().expect("a digest has 32 bytes")
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn take<const N: usize>(&mut self) -> Result<[u8; N], Fault> {
        let (taken, rest) = self.0.split_first_chunk().ok_or(Fault::Damaged)?;
        self.0 = rest;
        Ok(*taken)
    }

    /// No training gives a weight near the bound, beyond which a sum could overflow.
    fn float(&mut self) -> Result<f32, Fault> {
        Some(f32::from_le_bytes(self.take()?)).filter(|float| float.abs() < 1e4).ok_or(Fault::Damaged)
    }

    fn net(&mut self, features: usize) -> Result<Net, Fault> {
        let narrow = [0.0; NARROW];
        let mut head = Box::new(Head { inner: [narrow; WIDE], inner_bias: narrow, out: narrow, direct: [0.0; WIDE] });
        for weights in [head.inner.as_flattened_mut(), &mut head.inner_bias, &mut head.out, &mut head.direct] {
            for weight in weights {
                *weight = self.float()?;
            }
        }
        let row = |_| match self.float()? {
            0.0 => Ok(Sum::ZERO),
            scale => Ok(Sum(self.take()?.map(|weight| scale * f32::from(weight as i8)))),
        };
        Ok(Net { rows: (0..features).map(row).collect::<Result<_, _>>()?, head })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trainer::tests::taught;

    const KIND: Kind = Kind { nets: 1, features: 6, fingerprint: *b"rules v1" };

    fn file() -> Vec<u8> {
        Model { version: 7, nets: vec![taught()] }.write(KIND)
    }

    #[test]
    fn a_model_comes_back_from_its_file_with_nearly_the_same_values() {
        let model = Model::read(&file(), KIND).unwrap();
        assert_eq!(model.version, 7);
        assert!((model.nets[0].value(&Sum::ZERO, &[1, 4]) - taught().value(&Sum::ZERO, &[1, 4])).abs() < 0.01);
    }

    #[test]
    fn a_wrong_file_is_refused_with_its_fault() {
        let file = file();
        assert_eq!(Model::read(b"{}", KIND), Err(Fault::NotAModel));
        assert_eq!(Model::read(b"parlor-model\x02\x00", KIND), Err(Fault::Format(2)));
        assert_eq!(Model::read(&file, Kind { fingerprint: *b"rules v2", ..KIND }), Err(Fault::OtherRules));
        for place in (MAGIC.len() + 2..file.len()).step_by(97) {
            let mut changed = file.clone();
            changed[place] ^= 1;
            assert_eq!(Model::read(&changed, KIND), Err(Fault::Damaged));
            assert_eq!(Model::read(&file[..place], KIND), Err(Fault::Damaged));
        }
    }
}
