import { useQuery } from '@tanstack/react-query';
import { ChartColumn } from 'lucide-react';
import { type GalleryEntry, galleryOf } from '../../core/study/gallery';
import { requireStudy } from '../../core/study/load';
import { Badge, Button, LinkButton, Loaded, Row } from '../../ui';
import { fetchLibrary } from '../editor/library';
import './gallery.css';

const fetchGallery = async () =>
  galleryOf(Object.entries(await fetchLibrary()).map(([name, text]) => requireStudy(text, name)));

export function Gallery({ onChoose }: { onChoose(id: string): void }) {
  const gallery = useQuery({ queryKey: ['gallery'], queryFn: fetchGallery, staleTime: Infinity });
  return (
    <Loaded query={gallery}>
      {(entries) => (
        <ul className="gallery" aria-label="Shipped studies">
          {entries.map((entry) => (
            <Entry key={entry.id} {...entry} onChoose={() => onChoose(entry.id)} />
          ))}
        </ul>
      )}
    </Loaded>
  );
}

function Entry({
  id,
  about,
  question,
  design,
  size,
  features,
  onChoose,
}: GalleryEntry & { onChoose(): void }) {
  return (
    <li className="ui-card">
      <Row justify="between">
        <code className="ui-muted">{id}</code>
        <span className="ui-muted">{size}</span>
      </Row>
      <h2>{question}</h2>
      <p className="ui-muted">{about}</p>
      <Row>
        <Badge tone="info">{design}</Badge>
        {features.map((feature) => (
          <Badge key={feature}>{feature}</Badge>
        ))}
      </Row>
      <Row>
        <Button aria-label={`Use this study: ${id}`} onClick={onChoose}>
          Use this study
        </Button>
        <LinkButton
          to={`/demos/${id}`}
          variant="ghost"
          icon={ChartColumn}
          aria-label={`Synthetic demo of ${id}`}
        >
          Synthetic demo
        </LinkButton>
      </Row>
    </li>
  );
}
