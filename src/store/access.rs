//! Opening a new file to just those who may use another.

use std::fs::{self, File, Metadata, Permissions};
use std::io;
use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
use std::path::Path;

/// Linux's form of a POSIX access list: a version, then entries of a tag, rights and an id.
const ATTRIBUTE: &str = "system.posix_acl_access";
const VERSION: [u8; 4] = [2, 0, 0, 0];
const OWNER: u8 = 1;
const NAMED_USER: u8 = 2;
const OWNING_GROUP: u8 = 4;
const NAMED_GROUP: u8 = 8;

type AccessList = Vec<AccessEntry>;

/// In the order in which a list must have them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct AccessEntry {
    tag: u8,
    id: u32,
    rights: u8,
}

pub fn list_of(path: &Path) -> Option<AccessList> {
    let mut bytes = vec![0; 1 << 16];
    let length = rustix::fs::getxattr(path, ATTRIBUTE, &mut bytes[..]).ok()?;
    let entry = |&[tag, _, rights, _, id @ ..]: &[u8; 8]| AccessEntry {
        tag,
        id: u32::from_le_bytes(id),
        rights,
    };
    Some(bytes[..length].strip_prefix(&VERSION)?.as_chunks().0.iter().map(entry).collect())
}

fn set_list(file: &File, list: &[AccessEntry]) -> io::Result<()> {
    let entries = list.iter().flat_map(|one| [[one.tag, 0, one.rights, 0], one.id.to_le_bytes()]);
    let bytes: Vec<u8> = [VERSION].into_iter().chain(entries).flatten().collect();
    Ok(rustix::fs::fsetxattr(file, ATTRIBUTE, &bytes, rustix::fs::XattrFlags::empty())?)
}

/// As far as we may: only root can give a file away, and only a member can give it to a group.
pub fn share_like(file: &File, model: &Path) -> io::Result<()> {
    let about = fs::metadata(model)?;
    // The folder may have handed one down.
    let _ = rustix::fs::fremovexattr(file, ATTRIBUTE);
    let _ = file.set_permissions(Permissions::from_mode(about.mode() & 0o666));
    let _ = fchown(file, None, Some(about.gid()));
    let _ = fchown(file, Some(about.uid()), None);
    let Some(list) = list_of(model) else { return Ok(()) };
    let owners = |about: &Metadata| (about.uid(), about.gid());
    set_list(file, &handed_over(list, owners(&about), owners(&file.metadata()?)))
}

/// An owner or group that could not be passed on is named instead, and its place grants nothing.
fn handed_over(list: AccessList, old: (u32, u32), new: (u32, u32)) -> AccessList {
    let mut handed = Vec::new();
    for entry in list {
        match entry.tag {
            OWNER if old.0 != new.0 => {
                handed.extend([entry, AccessEntry { tag: NAMED_USER, id: old.0, ..entry }]);
            }
            OWNING_GROUP if old.1 != new.1 => handed.extend([
                AccessEntry { rights: 0, ..entry },
                AccessEntry { tag: NAMED_GROUP, id: old.1, ..entry },
            ]),
            _ => handed.push(entry),
        }
    }
    handed.sort_by_key(|entry| (entry.tag, entry.id));
    handed.dedup_by_key(|entry| (entry.tag, entry.id));
    handed
}

#[cfg(test)]
mod tests {
    use super::*;

    /// With the mask and the entry for all others.
    fn list(entries: &[(u8, u32, u8)]) -> AccessList {
        let all = entries.iter().chain(&[(16, u32::MAX, 6), (32, u32::MAX, 0)]);
        all.map(|&(tag, id, rights)| AccessEntry { tag, id, rights }).collect()
    }

    fn for_a_friend() -> AccessList {
        list(&[(OWNER, u32::MAX, 6), (NAMED_USER, 77, 6), (OWNING_GROUP, u32::MAX, 4)])
    }

    #[test]
    fn a_new_file_gets_the_access_list_of_its_model() {
        let folder = tempfile::tempdir().unwrap();
        let [model, new] = ["model", "new"].map(|name| folder.path().join(name));
        set_list(&File::create(&model).unwrap(), &for_a_friend()).unwrap();
        share_like(&File::create(&new).unwrap(), &model).unwrap();
        assert_eq!(list_of(&new), Some(for_a_friend()));
    }

    #[test]
    fn the_owner_and_the_group_keep_their_rights_to_a_file_that_a_friend_made() {
        let users = [(OWNER, u32::MAX, 6), (NAMED_USER, 5, 6), (NAMED_USER, 77, 6)];
        let groups = [(OWNING_GROUP, u32::MAX, 0), (NAMED_GROUP, 60, 4)];
        let expected = list(&[&users[..], &groups].concat());
        assert_eq!(handed_over(for_a_friend(), (5, 60), (77, 77)), expected);
    }
}
