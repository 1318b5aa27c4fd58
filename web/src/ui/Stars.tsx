import type { VNode } from 'preact';

import { useText } from '../text';
import { Icon } from './Icon';

export function Stars({ count }: { count: number }): VNode {
  return (
    <span class="stars" role="img" aria-label={useText().stars(count)}>
      {[1, 2, 3].map((star) => (
        <span key={star} class={star <= count ? 'earned' : undefined}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}
