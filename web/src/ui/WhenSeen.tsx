import { type ReactNode, Suspense, useEffect, useRef, useState } from 'react';

/** Draws its children, and so fetches any lazy ones, once their place has been scrolled to. */
export function WhenSeen({ children }: { children: ReactNode }) {
  const place = useRef<HTMLDivElement>(null);
  const [seen, setSeen] = useState(false);
  useEffect(() => {
    if (!place.current) return;
    const observer = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) setSeen(true);
    });
    observer.observe(place.current);
    return () => observer.disconnect();
  }, []);
  return <div ref={place}>{seen && <Suspense>{children}</Suspense>}</div>;
}
