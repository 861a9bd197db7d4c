import { closestCenter, DndContext, DragOverlay, PointerSensor, useSensor, useSensors } from '@dnd-kit/core';
import { arrayMove, SortableContext, useSortable, verticalListSortingStrategy } from '@dnd-kit/sortable';
import { useState } from 'react';
import { createRoot } from 'react-dom/client';

const HELD = { activationConstraint: { delay: 200, tolerance: 5 } };

function Card({ id }) {
  const { setNodeRef, attributes, listeners, transform, transition } = useSortable({ id });
  const style = { translate: `0 ${transform?.y ?? 0}px`, transition };
  return (
    <li ref={setNodeRef} {...attributes} {...listeners} style={style}>
      {id}
    </li>
  );
}

function List() {
  const [cards, setCards] = useState(window.cards);
  const [carried, setCarried] = useState();
  window.order = () => cards;
  function finish({ active, over }) {
    setCarried(undefined);
    if (over) setCards(arrayMove(cards, cards.indexOf(active.id), cards.indexOf(over.id)));
  }
  return (
    <DndContext
      sensors={useSensors(useSensor(PointerSensor, HELD))}
      collisionDetection={closestCenter}
      onDragStart={({ active }) => setCarried(active.id)}
      onDragEnd={finish}
    >
      <ul>
        <SortableContext items={cards} strategy={verticalListSortingStrategy}>
          {cards.map((id) => (
            <Card key={id} id={id} />
          ))}
        </SortableContext>
      </ul>
      <DragOverlay dropAnimation={null}>{carried && <li>{carried}</li>}</DragOverlay>
    </DndContext>
  );
}

createRoot(document.querySelector('main')).render(<List />);
