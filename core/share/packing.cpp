#include "core/share/packing.h"

#include "core/base/tr.h"
#include "core/lint/specification.h"
#include "core/share/portable.h"
#include "core/skill/skillreader.h"
#include "core/versions/releasing.h"

namespace sw {
Result<ExportedSkill> filesToShare(const CatalogEntry &entry, const QStringList &included)
{
    const SkillFolder folder = SkillFolder(entry).including(included);
    Result<SkillFolder::Listing> listing = folder.list(SkillFolder::Scope::Export);
    if (!listing)
        return fail(listing.error());
    ExportedSkill outgoing{.folderName = folderNameFor(entry.skill), .leftOut = listing->leftOut};
    listing->files.removeIf([&](const QString &name) {
        const bool isEarlierPack = name.endsWith(".skill") && !name.contains(u'/');
        if (folder.includes(name) || (!isEarlierPack && !name.startsWith("evals/")))
            return false;
        outgoing.leftOut.insert(name.section(u'/', 0, 0),
                                isEarlierPack ? Omission::ToolState : Omission::TestCases);
        return true;
    });
    return folder.read(listing->files).and_then([&](FileSet files) -> Result<ExportedSkill> {
        const QString main = mainFileOf(files);
        if (main.isEmpty())
            return fail(Tr::tr("%1 cannot be read.").arg(entry.skill.path));
        files.insert("SKILL.md", files.take(main));
        outgoing.files = files;
        if (!outgoing.leftOut.isEmpty())
            outgoing.notes.append(omissionNote(outgoing.leftOut));
        return outgoing;
    });
}

Result<ExportedSkill> packOf(const CatalogEntry &entry, bool makesValid,
                             const QStringList &included)
{
    Result<ExportedSkill> outgoing = filesToShare(entry, included);
    if (!outgoing)
        return outgoing;
    QStringList withKeys = filesWithKeys(outgoing->files);
    withKeys.removeIf([folder = SkillFolder(entry).including(included)](const QString &name) {
        return folder.includes(name);
    });
    if (!withKeys.isEmpty())
        return fail(Tr::tr("Nothing was packed, since these hold what looks like a real key: %1.")
                        .arg(withKeys.join(", ")),
                    "keys");
    outgoing->notes += warningsOf(outgoing->files);
    const Skill skill = loadSkill(entry.skill.path);
    if (makesValid || skill.form == SkillForm::Loose || skill.form == SkillForm::Sectioned)
        return makePortable(*outgoing, skill, {}).map([&] { return *outgoing; });

    const Result<TextFile> file = TextFile::decode(outgoing->files["SKILL.md"].bytes());
    const Findings faults =
        specificationFaults(skillIn(outgoing->files, u'/' + outgoing->folderName + "/SKILL.md"),
                            file && file->isPlainUtf8());
    outgoing->isValid = faults.isEmpty();
    if (!faults.isEmpty())
        outgoing->notes.append(Tr::tr("Strict clients will reject it unless it is made valid. %1")
                                   .arg(faults.first().message));
    return outgoing;
}

} // namespace sw
