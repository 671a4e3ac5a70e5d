package misere.internal.memo;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.Consumer;
import misere.Oracle;
import misere.budget.SearchStopped;
import org.junit.jupiter.api.Test;

class MemoTest {
    /** Fails its first save, and would take any later one. */
    private static final class FullOnce implements Backing {
        private boolean failed;

        @Override
        public int get(long hash) {
            return Entries.ABSENT;
        }

        @Override
        public void replayRoots(Consumer<int[]> reader) {}

        @Override
        public boolean isCheckpointDue() {
            return false;
        }

        @Override
        public void save(List<int[]> roots, Entries entries) {
            if (!failed) {
                failed = true;
                throw new OutOfMemoryError();
            }
        }
    }

    @Test
    void entriesAreNeverSavedAfterASaveThatLostTheirRoots() {
        try (Memo memo = new Memo(49, 1 << 20, Oracle.budget(1), new FullOnce(), List::of)) {
            assertThatThrownBy(memo::checkpoint).isInstanceOf(OutOfMemoryError.class);
            assertThatThrownBy(memo::checkpoint).isInstanceOf(SearchStopped.class);
        }
    }
}
