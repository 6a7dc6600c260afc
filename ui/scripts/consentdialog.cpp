#include "ui/scripts/consentdialog.h"

#include "core/base/inputlimits.h"
#include "core/base/textfile.h"
#include "core/library/readablefiles.h"
#include "core/sandbox/consentstore.h"
#include "core/sandbox/scripts.h"
#include "ui/widgets/codecolours.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/outputview.h"

#include <QCheckBox>
#include <QComboBox>
#include <QScrollArea>

namespace sw::ui {

ConsentDialog::ConsentDialog(ConsentRequest &request, Scripts &scripts, QWidget *parent)
    : QDialog(parent)
    , m_request(request)
    , m_notice(new Notice("consentNotice"))
{
    const ConsentRequest::Subject &subject = request.subject();
    const bool isCommand = subject.script.isEmpty();
    setWindowTitle(isCommand ? tr("Run a Command") : tr("Run a Script"));
    const Consent earlier = scripts.consents().of(subject.skill.path);
    QString question = tr("The model wants to run a command");
    if (!isCommand)
        question =
            (subject.isByModel ? tr("The model wants to run %1 of “%2”") : tr("Run %1 of “%2”?"))
                .arg(subject.script, subject.skill.name);
    QStringList terms = {
        isCommand ? tr("“%1” asks for more than its work folder. What you tick holds for all the "
                       "model's commands, until the skill's files change.")
                        .arg(subject.skill.name)
                  : tr("It runs in a sandbox, and sees only the skill's files and what is "
                       "attached. Your answer holds until the skill's files change.")};
    if (!earlier.digest.isEmpty()
        && scripts.consents().of(subject.skill.path, subject.digest()).digest.isEmpty())
        terms.prepend(tr("The skill has changed since you last agreed."));
    QLabel *explanation = named(makeLabel(terms.join(u' '), "muted"), "consentTerms");
    QLabel *title = named(makeLabel(question, "title"), "consentTitle");
    auto *warning = new Notice("sandboxWarning");
    QPushButton *decline = makeButton(tr("Don't run"), "declineScript");
    QPushButton *allow =
        makeButton(subject.sandbox ? tr("Allow") : tr("Run once without a sandbox"), "allowScript");
    setLayout(column({title, explanation, warning, Grow{makeCodeSection()},
                      makePermissions(scripts, earlier.permissions), m_notice,
                      row({Stretch(), decline, allow})},
                     padding, 2 * gap));
    if (!subject.sandbox) {
        explanation->hide();
        warning->tell(Notice::Kind::Warning,
                      tr("%1 Without one, this script can read, change and send anything that you "
                         "can, whatever is ticked below.")
                          .arg(subject.sandbox.error().message));
    }
    // The dialog can open while the user types, so no button gets the focus.
    title->setFocusPolicy(Qt::ClickFocus);
    title->setFocus();
    resize(720, 580);

    connect(decline, &QPushButton::clicked, this, &QDialog::reject);
    connect(allow, &QPushButton::clicked, this, &ConsentDialog::allow);
    connect(this, &QDialog::rejected, &request, &ConsentRequest::decline);
    const auto dismiss = [this] {
        if (isVisible())
            accept();
    };
    connect(&request, &ConsentRequest::finished, this, dismiss);
    connect(&request, &QObject::destroyed, this, dismiss);
}

QLayout *ConsentDialog::makeCodeSection()
{
    const ConsentRequest::Subject &subject = m_request.subject();
    auto *code = new OutputView("consentCode", tr("Code"));
    if (subject.script.isEmpty()) {
        code->showText(subject.command);
        return column({Grow{code}});
    }
    auto *files = named(new QComboBox, "consentFiles", tr("File"));
    files->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    files->setToolTip(tr("A script can use the skill's other scripts"));
    connect(files, &QComboBox::currentTextChanged, code,
            [code, folder = subject.snapshot->path()](const QString &name) {
                const Result<TextFile> file =
                    TextFile::read(folder + u'/' + name, limits::skillFileBytes);
                colourCode(code, file ? name : QString());
                code->showText(file ? file->text()
                                    : tr("This cannot be shown. %1").arg(file.error().message));
            });
    QStringList names = QStringList{subject.script} + scriptsAmong(subject.snapshot->files());
    names.removeDuplicates();
    files->addItems(names);
    QBoxLayout *section = column({files, Grow{code}}, 4);
    if (const QString arguments = subject.command; !arguments.isEmpty()) {
        auto *view = new OutputView("consentArguments", tr("Arguments"), arguments);
        view->setFixedHeight(3 * view->fontMetrics().lineSpacing() + gap);
        section->addWidget(makeLabel(tr("ARGUMENTS"), "section"));
        section->addWidget(view);
    }
    return section;
}

QLayout *ConsentDialog::makePermissions(Scripts &scripts, const Permissions &earlier)
{
    const ScriptNeeds &needs = m_request.needs();
    QBoxLayout *rows = column({}, 4);
    const auto addBox = [rows](const QString &caption, const char *name, bool isChecked) {
        auto *box = named(new QCheckBox(plainCaption(caption)), name);
        box->setChecked(isChecked);
        rows->addWidget(box);
        return box;
    };
    if (needs.network)
        m_network = addBox(tr("The network, with the servers on this computer"), "grantNetwork",
                           earlier.network);
    for (const QString &name : needs.variables) {
        const Result<> fit = scripts.checkVariable(name);
        m_variables[name] = addBox(fit ? tr("The variable %1").arg(name) : fit.error().message,
                                   "grantVariable", fit && earlier.variables.contains(name));
        m_variables[name]->setEnabled(fit.has_value());
    }
    if (needs.folder) {
        m_chooseFolder = makeButton({}, "grantFolder");
        rows->addLayout(row({m_chooseFolder, Stretch()}));
        m_mayChangeFolder =
            addBox(tr("It may change that folder"), "grantWriting", earlier.mayChangeFolder);
        setFolder(earlier.folder);
        connect(m_chooseFolder, &QPushButton::clicked, this, [this] {
            if (!m_folder.isEmpty()) {
                setFolder({});
                return;
            }
            chooseFile(this, tr("Choose a Folder for the Script"), {},
                       std::bind_front(&ConsentDialog::setFolder, this), QFileDialog::Directory);
        });
    }
    if (!needs.asksForAnything())
        return rows;
    QScrollArea *list = makeScrollArea(rows);
    list->setMaximumHeight(160);
    return column(
        {makeLabel(tr("THE SKILL ASKS FOR"), "section"), list,
         makeLabel(tr("It gets only what you tick, and may fail without the rest."), "hint")},
        4);
}

void ConsentDialog::setFolder(const QString &folder)
{
    m_folder = folder;
    m_chooseFolder->setText(
        folder.isEmpty()
            ? tr("Choose a folder…")
            : plainCaption(
                  tr("Take back %1").arg(fontMetrics().elidedText(folder, Qt::ElideLeft, 480))));
    m_mayChangeFolder->setEnabled(!folder.isEmpty());
}

void ConsentDialog::allow()
{
    Permissions granted{.network = m_network && m_network->isChecked(),
                        .folder = m_folder,
                        .mayChangeFolder = m_mayChangeFolder && m_mayChangeFolder->isChecked()};
    for (const auto [name, box] : m_variables.asKeyValueRange()) {
        if (box->isChecked())
            granted.variables.append(name);
    }
    const Result<> allowed = m_request.allow(granted);
    if (allowed)
        accept();
    else
        m_notice->tellError(allowed.error().message);
}

} // namespace sw::ui
