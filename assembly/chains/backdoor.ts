import { termAt } from "./chain";
import { Frame, rootFrame } from "./frame";
import { setBytes, truths } from "./layout";

/** Whether singles solve the frame once `size` more truths, from `first` on, are placed. */
function opens(frame: Frame, first: i32, size: i32): bool {
  if (!frame.isUnsettled()) return true;
  if (size == 0) return false;
  for (let at = usize(first >> 6) * 8; at < setBytes; at += 8) {
    let open = load<u64>(truths + at) & load<u64>(frame.open + at);
    for (; open != 0; open &= open - 1) {
      const truth = i32(at) * 8 + i32(ctz(open));
      termAt(size).right = truth;
      if (truth >= first && opens(frame.follow(truth), truth + 1, size - 1)) return true;
    }
  }
  return false;
}

/** If so, and none is smaller, its truths are the right candidates of terms 1 to `size`. */
export function hasBackdoor(size: i32): bool {
  return opens(rootFrame(), 0, size);
}
