package misere.internal.memo;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import misere.Oracle;
import misere.budget.SearchStopped;
import org.junit.jupiter.api.Test;

class MemoTest {
    @Test
    void entriesAreNeverSavedAfterASaveThatLostTheirRoots() {
        AtomicBoolean failed = new AtomicBoolean();
        Backing fullOnce = (roots, entries) -> {
            if (!failed.getAndSet(true)) {
                throw new OutOfMemoryError();
            }
        };
        try (Memo memo = new Memo(49, 1 << 20, Oracle.budget(1), fullOnce, List::of)) {
            assertThatThrownBy(memo::checkpoint).isInstanceOf(OutOfMemoryError.class);
            assertThatThrownBy(memo::checkpoint).isInstanceOf(SearchStopped.class);
        }
    }
}
