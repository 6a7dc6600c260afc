#include "core/share/packing.h"

#include "core/base/tr.h"
#include "core/library/readablefiles.h"
#include "core/lint/specification.h"
#include "core/share/portable.h"
#include "core/skill/skillreader.h"
#include "core/versions/releasing.h"

namespace sw {
namespace {

bool isPrivateKey(const FileData &file)
{
    const QByteArray &bytes = file.bytes();
    return (bytes.startsWith("-----BEGIN ") && bytes.left(60).contains("PRIVATE KEY"))
           || bytes.right(40).trimmed().endsWith("PRIVATE KEY-----");
}

} // namespace

Result<Outgoing> filesToShare(const CatalogEntry &entry)
{
    constexpr qsizetype mostNamed = 12;
    const SkillFolder folder(entry);
    const Result<SkillFolder::Listing> listing = folder.list(SkillFolder::Scope::Whole);
    const Result<FileSet> all =
        listing.and_then([&](const auto &) { return folder.read(SkillFolder::Scope::Whole); });
    if (!all)
        return fail(all.error());
    if (mainFileOf(*all).isEmpty())
        return fail(Tr::tr("%1 cannot be read.").arg(entry.skill.path));
    Outgoing outgoing{folderNameFor(entry.skill)};
    QStringList leftOut = listing->leftOut;
    for (const auto [name, file] : all->asKeyValueRange()) {
        const bool isEarlierPack = name.endsWith(".skill") && !name.contains(u'/');
        if (name.startsWith("evals/") || isEarlierPack || isPrivateKey(file)
            || isNamedLikeAKey(name.section(u'/', -1)))
            leftOut.append(name.startsWith("evals/") ? u"evals"_s : name);
        else
            outgoing.files.insert(name == mainFileOf(*all) ? u"SKILL.md"_s : name, file);
    }
    leftOut.removeDuplicates();
    if (leftOut.size() > mostNamed)
        leftOut = leftOut.first(mostNamed) << Tr::tr("%L1 more").arg(leftOut.size() - mostNamed);
    if (!leftOut.isEmpty())
        outgoing.notes.append(Tr::tr("Left out: %1.").arg(leftOut.join(", ")));
    return outgoing;
}

Result<Outgoing> packOf(const CatalogEntry &entry, bool makesValid)
{
    Result<Outgoing> outgoing = filesToShare(entry);
    if (!outgoing)
        return outgoing;
    const Skill skill = loadSkill(entry.skill.path);
    outgoing->notes += keyWarnings(outgoing->files);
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
