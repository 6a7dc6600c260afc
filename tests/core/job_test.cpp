#include "core/base/jobqueue.h"
#include "tests/support/check.h"

#include <QSignalSpy>

using namespace sw;
using namespace sw::test;

namespace sw::test {

class ManualJob final : public Job
{
public:
    ManualJob()
    {
        startLater([this] { hasStarted = true; });
    }

    using Job::finish;
    bool hasStarted = false;
};

} // namespace sw::test

class JobTest final : public QObject
{
    Q_OBJECT

private slots:
    void stoppingStopsTheChildrenFirstAndFinishesOnce()
    {
        ManualJob parent;
        QStringList order;
        adoptJob(&parent, std::make_unique<ManualJob>(), [&](const Job &) {
            order.append(parent.isRunning() ? "child" : "child, while stopping");
        });
        connect(&parent, &Job::finished, [&] { order.append("parent"); });
        parent.stop();
        parent.stop();
        parent.finish();
        QCOMPARE(order, QStringList({"child, while stopping", "parent"}));
    }

    void aJobThatIsStoppedAtOnceNeverStarts()
    {
        ManualJob stopped;
        const ManualJob other;
        stopped.stop();
        QTRY_VERIFY(other.hasStarted);
        QVERIFY(!stopped.hasStarted);
    }

    void theQueueKeepsItsLimitAndItsOrder()
    {
        ManualJob owner;
        JobQueue queue(2);
        const QSignalSpy drained(&queue, &JobQueue::drained);
        std::array<ManualJob, 3> jobs;
        QList<int> started;
        queue.enqueue(&owner, [] { return nullptr; });
        for (int i = 0; i < 3; ++i) {
            queue.enqueue(&owner, [&, i] {
                started.append(i);
                return &jobs.at(i);
            });
        }
        queue.start();
        QCOMPARE(started, QList({0, 1}));
        jobs[1].finish();
        QCOMPARE(started, QList({0, 1, 2}));
        jobs[0].finish();
        QCOMPARE(drained.size(), 0);
        jobs[2].finish();
        QCOMPARE(drained.size(), 1);
    }

    void theTasksOfAStoppedOwnerAreDropped()
    {
        ManualJob stopped;
        ManualJob running;
        JobQueue queue(1);
        QList<const Job *> served;
        for (const Job *owner : {&stopped, &running}) {
            queue.enqueue(owner, [&, owner] {
                served.append(owner);
                return nullptr;
            });
        }
        stopped.stop();
        queue.start();
        QCOMPARE(served, QList<const Job *>{&running});
    }
};

SW_SUITE(JobTest)
#include "job_test.moc"
